-- The document type that a lower-case `title` states, or NULL. A keyword counts only in the forms
-- that notices have: "Correction to: ..." is a notice, and "Correction of scoliosis" is not.
-- A title that only names a section, such as "Editorial", is front matter unless `has_abstract`.

CREATE OR REPLACE TEMP MACRO get_type_from_title(title, has_abstract) AS
CASE
    WHEN
        regexp_matches(
            title,
            '^\W*((partial |editorial )?retraction( not(e|ice)| statement)?( to| for)?'
            || '|(notice|statement) of (retraction|withdrawal)|withdrawal notice( to)?'
            || '|(editorial )?expression of concern( on| for| regarding)?)'
            || '\s*([:"“‘''(]|[-–—] |\W*$)'
            || '|^\W*retraction (not(e|ice) (to|for|on|regarding) |of[:"“‘]|of ["“‘''])'
        )
        THEN 'retraction notice'
    WHEN
        regexp_matches(
            title,
            '^\W*((errat(um|a)|corrigend(um|a))( to| for| on| in| zu)?'
            || '|((author|publisher)\S{0,2} )?corrections?( to| notice)?)'
            || '\s*([:"“‘''(]|[-–—] |\W*$)'
            || '|^\W*(erratum|corrigendum) |^\W*correction (to|for) .*(["“‘]|\bet al\b|\bdoi\b)'
            || '|\(vol\.? \d+, (pg|pp?\.|art\w*) ?\w+, \d{4}\)\W*$'
        )
        THEN 'correction'
    WHEN
        regexp_matches(
            title,
            '^\W*((editorial|advisory) (advisory )?board|(table of )?contents( list| page)?'
            || '|((author|subject|keyword|volume|cumulative) )?(index|indexes|indices)'
            || '|((inside|outside) )?(front|back) ?(matter|cover)|cover( image| picture| page)?'
            || '|issue information|masthead|(title|copyright|blank) page|frontispiece'
            || '|(list of |notes on )?(contributors|reviewers|referees)|(list of )?books received'
            || '|(acknowledge?ments?|thanks|thank you) (to|of) (our |the )?(reviewers|referees)'
            || '|reviewer acknowledge?ments?|(instructions|information|guide) (for|to) authors'
            || '|calls? for papers|(program|organi[sz]ing) committee|in this issue)'
            || '(\W+(to|for|and|vol|volume|issue|no|number|\d+|contents|editorial board|toc))*\W*$'
            || '|^issue information\b'
            || '|^((inside|outside) )?((front|back) cover|cover (image|picture)):'
        )
        OR NOT has_abstract AND regexp_full_match(
            title,
            '\W*((guest )?editorial( comment| note| introduction)?|editor\S{0,2} note|preface'
            || '|foreword|((the )?author\S{0,2} |in )?(reply|response)|letters? to the editors?'
            || '|announcements?|news|(book )?reviews|book review|abstracts|calendar)\W*'
        )
        THEN 'front matter'
END
