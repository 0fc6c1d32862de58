-- A number in [0, 1) fixed by a key and a salt (such as the seed). random() would differ between
-- thread counts.

CREATE OR REPLACE TEMP MACRO seeded_uniform(key, salt) AS
(hash_text(concat(salt, ':', key)) >> 11) / 9007199254740992
