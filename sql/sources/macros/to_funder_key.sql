-- The normalized name of `funder`. NIH's institutes map to NIH, and UKRI's councils to UKRI.

CREATE OR REPLACE TEMP MACRO to_funder_key(funder) AS
CASE
    WHEN
        regexp_matches(
            lower(funder),
            '\b(nih|hhs|phs|nci|nhlbi|niaid|nigms|niddk|ninds|nimh|nichd|nia|nida|niaaa|nei|niehs'
            || '|niams|nidcr|nidcd|nhgri|nibib|ninr|nimhd|nccih|ncats|ncrr|nlm)\b'
            || '|national institutes of health|national (cancer|eye|heart|human genome).* institute'
            || '|national institute o[fn] (aging|alcohol|allergy|arthritis|biomedical imaging|child'
            || '|deafness|dental|diabetes|drug abuse|environmental health|general medical'
            || '|mental health$|minority|neurological|nursing)|national library of medicine'
            || '|national center for (advancing|research resources|complementary)|fogarty'
        )
        THEN 'NIH'
    WHEN
        regexp_matches(
            lower(trim(funder)),
            '^((us|u\.s\.) )?(nsf|national science foundation)( \(nsf\))?$'
        )
        THEN 'NSF'
    WHEN
        regexp_matches(
            lower(trim(funder)),
            '^(ukri|uk research and innovation|mrc|bbsrc|epsrc|esrc|nerc|ahrc|stfc|(medical'
            || '|biotechnology and biological sciences|engineering and physical sciences|economic'
            || ' and social|natural environment|arts and humanities) research council'
            || '|science and technology facilities council)$'
        )
        THEN 'UKRI'
    ELSE nullif(
        trim(regexp_replace(upper(strip_accents(clean_text(funder))), '[^\pL\pN]+', ' ', 'g')), ''
    )
END
