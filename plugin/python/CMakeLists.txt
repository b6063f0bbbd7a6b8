# The package through which qgis_process finds the provider. It shares the plugin's metadata.
set(package "${RELOCUS_SHARE_DIR}/python/relocus_processing")
configure_file(relocus_processing/__init__.py "${package}/__init__.py" COPYONLY)
file(READ "${PROJECT_SOURCE_DIR}/metadata.txt" metadata)
string(REPLACE "name=Relocus" "name=Relocus for qgis_process" metadata "${metadata}")
file(CONFIGURE OUTPUT "${package}/metadata.txt" CONTENT "${metadata}hasProcessingProvider=yes\n")
