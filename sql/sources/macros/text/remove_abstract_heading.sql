-- `text` without a leading "Abstract". The word remains where it is an adjective: before a
-- lower-case word, and in the capitalized terms listed here.

CREATE OR REPLACE TEMP MACRO remove_abstract_heading(text) AS
CASE
    WHEN
        regexp_matches(
            text,
            '^Abstract (Meaning Rep|Syntax|State Mach|Data Type|Interpretation|Argumentation'
            || '|Algebra|Expressionis)'
        )
        THEN text
    ELSE regexp_replace(
        text,
        '^(?:(?i:abstract)\s*(?:[:.;]\s*|[-–—]+\s+|[–—]|$))+'
        || '|^(?:A(?:bstract|BSTRACT)[ -]?)+((?:\p{Lu}.|[\pN\p{Lo}"“‘\[(©]))',
        '\1'
    )
END
