"""Select the papers that the map, the study and the reports cover."""
