-- The tokens of `text`: words with their hyphens, URLs, TeX formulas and punctuation marks. TeX
-- accents are removed.

CREATE OR REPLACE TEMP MACRO split_label_tokens(text) AS
regexp_extract_all(
    CASE
        WHEN has_cjk(text) THEN segment_cjk(text)
        WHEN contains(text, '\') THEN regexp_replace(text, '\{?\\["''`^~]\{?(\pL)\}*', '\1', 'g')
        ELSE text
    END,
    '(?:https?:|www\.|doi[.:]|10\.\d{4})\S+|\$[^$]{1,60}\$|\\\w+'
    || '|[\pL\pN][\pL\pN\pM]*(?:[-‐–/''’=][\pL\pN\pM]+|\(\w{1,2}\)|\.\d\b)*|\S'
)
