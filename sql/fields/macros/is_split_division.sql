-- Whether a two-digit code is a large biomedical division that is split into its four-digit
-- groups: 06 and 11 in ERA 2018, as in Jeangirard, and 31, 32 and 42 in ERA 2023.

CREATE OR REPLACE TEMP MACRO is_split_division(code) AS code IN ('06', '11', '31', '32', '42')
