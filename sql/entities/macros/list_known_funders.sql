-- The large funders that `name_key` names, whose spellings differ by more than abbreviate_names
-- removes. The patterns are constants, because DuckDB compiles a column's pattern for every row.

CREATE OR REPLACE TEMP MACRO list_known_funders(name_key) AS
list_distinct([
    CASE
        WHEN
            regexp_matches(
                name_key,
                '\bnn?sfc\b|\bnsf (of )?china|(^|national |chinese )(natur\w+ )?sciences? (of )?'
                || '(foundations?|fund\w*)( project)? (of |in )?(the )?'
                || '(p ?r |peoples republic of )?china'
                || '|^(chin\w+ )?national natur\w+ sciences? (foundations?|fund)$'
                || '|^chin\w+ (national|natur\w+) science foundation'
            )
            THEN 'National Natural Science Foundation of China'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'national key (r ?(and )?d|research (and )?development) (program|project|plan)'
            )
            THEN 'National Key Research and Development Program of China'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'fundamental research funds? (for|of) (the )?central universit'
            )
            THEN 'Fundamental Research Funds for the Central Universities'
    END,
    CASE
        WHEN regexp_matches(name_key, '^wellcome\b|(the|and|uk|by) wellcome\b|wellcome trust')
            THEN 'Wellcome Trust'
    END,
    CASE
        WHEN regexp_matches(name_key, 'gates foundation|\bbmgf\b')
            THEN 'Bill and Melinda Gates Foundation'
    END,
    CASE
        WHEN regexp_matches(name_key, 'european research council|^erc\b')
            THEN 'European Research Council'
    END,
    CASE
        WHEN regexp_matches(name_key, 'european regional development fund|^(erdf|feder)$')
            THEN 'European Regional Development Fund'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                '^(ec|eu|european (commission|union|community))$'
                || '|^(eu |european \w+ )?(horizon 2020'
                || '|horizon europe|h2020|fp7|seventh framework)'
                || '( research and innovation| framework)?'
                || '( program\w*)?$|marie (sk.odowska )?curie (action|fellow|grant)'
            )
            THEN 'European Commission'
    END,
    CASE
        WHEN regexp_matches(name_key, 'deutsche forschungsgem|german research foundation|^dfg\b')
            THEN 'Deutsche Forschungsgemeinschaft'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'bundesministerium fur bildung und forschung|\bbmbf\b'
                || '|(german|federal) ministry (of|for) education and research'
            )
            THEN 'Bundesministerium für Bildung und Forschung'
    END,
    CASE
        WHEN regexp_matches(name_key, 'japan\w* society for (the )?promotion of science|\bjsps\b')
            THEN 'Japan Society for the Promotion of Science'
    END,
    CASE
        WHEN regexp_matches(name_key, 'canadian institutes? (of|for) health research|\bcihr\b')
            THEN 'Canadian Institutes of Health Research'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'natural sciences? (and )?engineering research council|\bnserc\b'
            )
            THEN 'Natural Sciences and Engineering Research Council of Canada'
    END,
    CASE
        WHEN regexp_matches(name_key, 'national health (and )?medical research council|\bnhmrc\b')
            THEN 'National Health and Medical Research Council'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'national institute for health (and care )?research|\bnihr\b'
            )
            THEN 'National Institute for Health and Care Research'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'national research foundation (of )?korea|korean? national research foundation'
            )
            THEN 'National Research Foundation of Korea'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'swiss national science foundation|schweizerischer nationalfonds|\bsnsf\b'
            )
            THEN 'Swiss National Science Foundation'
    END,
    CASE
        WHEN regexp_matches(name_key, '^swedish research council$|vetenskapsradet')
            THEN 'Swedish Research Council'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'dutch research council|\bnwo\b|netherlands organi.ation for scientific'
                || '|nederlandse organisatie voor wetensch'
            )
            THEN 'Dutch Research Council'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                'agence nationale de la recherche|french national research agency|^anr\b'
            )
            THEN 'Agence Nationale de la Recherche'
    END,
    CASE
        WHEN regexp_matches(name_key, 'cdc hhs|^(us )?centers for disease control|^cdc$')
            THEN 'Centers for Disease Control and Prevention'
    END,
    CASE
        WHEN regexp_matches(name_key, '\bahrq\b|agency for healthcare research')
            THEN 'Agency for Healthcare Research and Quality'
    END,
    CASE
        WHEN regexp_matches(name_key, 'fda hhs|^(us )?food and drug administration')
            THEN 'Food and Drug Administration'
    END,
    CASE
        WHEN regexp_matches(name_key, '\bhrsa\b|health resources and services admin')
            THEN 'Health Resources and Services Administration'
    END,
    CASE
        WHEN
            regexp_matches(
                name_key,
                '^(us )?(hhs|department of health (and )?human services)$'
                || '|^(acf|acl|cms|ihs|samhsa) hhs'
            )
            THEN 'Department of Health and Human Services'
    END
])
