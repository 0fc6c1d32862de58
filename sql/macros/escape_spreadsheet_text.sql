-- Text for a CSV field. A leading apostrophe stops a spreadsheet from evaluating it as a formula.
-- Text that looks escaped gets one too, so that unescape_spreadsheet_text restores it.

CREATE OR REPLACE TEMP MACRO escape_spreadsheet_text(field_value) AS
regexp_replace(field_value, '^(''*[=+@\t\r-])', '''\1')
