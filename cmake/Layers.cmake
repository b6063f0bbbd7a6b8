# The libraries of core/, lowest first. Each has a folder and a namespace of its name, and uses only
# those before it.
set(RELOCUS_LAYERS
  base geo fit io image nn read georef landmarks archive locate areas sketch jobs sim train)
