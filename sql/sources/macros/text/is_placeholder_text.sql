-- Whether the title or abstract `text` only states that there is none, as "[Not Available]." does.

CREATE OR REPLACE TEMP MACRO is_placeholder_text(text) AS
strlen(text) < 300 AND regexp_full_match(
    text,
    '(?i)[\pP\pZ]*(?:n/?a|nan|null|none|untitled|not (?:available|applicable|provided)|unavailable'
    || '|(?:there is )?no (?:abstract|summary|title)'
    || '(?:(?: is| was)? (?:available|provided|found|given))?(?: for this \w+)?'
    || '|(?:an |the )?(?:abstract|summary|title)(?: is)? (?:not (?:available|provided)|unavailable'
    || '|missing|available from the publisher)(?: for this .*)?'
    || '|this \w+ (?:has no|does not have an) abstract)?[\pP\pZ]*'
)
