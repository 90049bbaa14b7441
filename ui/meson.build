ui_resources = gnome.compile_resources('gw-resources', 'gridwright.gresource.xml', c_name: 'gw')
