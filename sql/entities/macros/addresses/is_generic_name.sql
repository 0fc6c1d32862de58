-- Whether `name_key` has only words that many unrelated organizations share, such as "University
-- Hospital".

CREATE OR REPLACE TEMP MACRO is_generic_name(name_key) AS
regexp_full_match(
    name_key || ' ',
    '((the|of|and|de|univ|universi\w+|hosp|hospitals?|hopital|clinic|clinical|medical|med|medicine'
    || '|cent(er|re)|ctr|college|coll|school|inst|institut[eo]?|research|res|general|central|state'
    || '|affiliated|first|second|third|fourth|fifth|peoples|childrens|teaching|cancer|health'
    || '|sciences?|technology|technical|city|regional|district|academic|comprehensive|foundation'
    || '|trust|nhs|chu|co|inc|ltd|private|practice|independent|researcher|\d\w*) )*'
)
