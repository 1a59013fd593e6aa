thickclub_layer(battle thickclub::dex)
