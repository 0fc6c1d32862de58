-- Whether an author is a person, not a group or a placeholder. The readers leave `given_name` NULL
-- for the groups that they recognize; of such names, only a single word that is no acronym can be a
-- person. A word such as "Council" can also be a family name, so with a given name it marks a group
-- only among three or more words.

CREATE OR REPLACE TEMP MACRO is_person_name(name, given_name) AS
CASE
    WHEN NOT regexp_matches(name, '\pL') THEN FALSE
    WHEN regexp_matches(name, '(?i)^\W*(anon(ymous)?|unknown( authors?)?|et\.? al|others)\W*$')
        THEN FALSE
    WHEN given_name IS NULL AND regexp_matches(name, '[ \d,]|\p{Lu}{2}') THEN FALSE
    WHEN given_name IS NULL OR regexp_matches(name, '\S{3} .*\S{3} .*\S{3}')
        THEN NOT regexp_matches(
            name,
            '(?i)(groupe?|\bgrupo|consorti(um|a)|\bcollaborat\w+|committee|\bteam|network'
            || '|investigator|association|society|organi[sz]ation|institute|university|council'
            || '|\bstudy|\btrial|initiative|\bproject|program(me)?|task force|\bpanel|foundation'
            || '|agency|ministry|department|commission|alliance|\bcent(er|re)|\bauthor)s?\b'
        )
    ELSE TRUE
END
