thickclub_layer(env ${THICKCLUB_LAYERS})
thickclub_use_fmt(thickclub_env)
