thickclub_layer(view ${THICKCLUB_LAYERS})
