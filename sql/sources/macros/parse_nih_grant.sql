-- The parts of an NIH grant number such as "5R01HL060133-04A1" or "HL 60133"; empty for others.
-- The activity code may have the common misprints O for 0 and I for 1.

CREATE OR REPLACE TEMP MACRO parse_nih_grant(raw_value) AS
regexp_extract(
    upper(raw_value),
    '^[\pP\pZ]*(?:NI[A-Z]{1,3}\b[\pP\pZ]*)*(?:GRANT[\pP\pZ]*)?(?:\d[\pP\pZ]*)?'
    || '([A-Z]-?(?:[\dO][\dI]|[A-Z]\d|\d[A-Z])|Z[A-Z]{2})?[\pP\pZ]*'
    || '(AA|AG|AI|AM|AR|AT|CA|CL|DA|DC|DE|DK|EB|ES|EY|GM|HD|HG|HL|LM|MD|MH|NR|NS|OD|RM|RR|TR|TW'
    || '|BC|SC|CP|CN|CO|CM|PC|HC|HV|HR|HB|WH|HS|OH|FD|DP|CE|CI|CK|DD|EH|GH|IP|PS|TP|SM|SP|TI|CD)'
    || '[\pP\pZ]*([\dO]\d{3,5})(?:\d\d)?(?:[AS]\d+)*(?:[\pP\pZ].*)?$',
    ['activity', 'institute', 'serial']
)
