-- The kind of organization that `name_key` names: 1 for a university, 2 for a college or school,
-- 3 for an academy, agency or company, 4 for a hospital, 5 for another body, and 0 for a subunit or
-- a street. NULL if unknown.

CREATE OR REPLACE TEMP MACRO rank_organization(name_key) AS
CASE
    WHEN
        regexp_matches(
            name_key,
            '^(depart|dept|dep |dpto|dipartim|divis|div |facul|fac |fakult|section|servi[cz]|unit '
            || '|unite |unidad|program|abteilung|klinik fur|chair|group |grupo|office|laborato'
            || '|(graduate )?school of|college of|(state )?key lab|university department)'
            || '|\b(department|division|unit|program(me)?|key laboratory|campus|building'
            || '|road|rd|street|avenue|ave|boulevard|blvd|drive|cedex|box)\b( [a-z]?\d.*)?$'
            || '|^(university|college) (park|station|city|town|heights)$|^state college\b'
            || '|^(rue|via|calle|campus) |\b(avenida|avda|av) |(ciudad|cidade|cite) universit'
            || '|\d{3}|\bkey lab'
        )
        THEN 0
    WHEN
        regexp_matches(
            name_key,
            '\b(hospi?t?al|hosp|hopita|hospices|ospedal|clinic\b|clinique|klinik|policlinic'
            || '|infirmary|medical cent|med ctr|cancer cent|nhs|chu\b|health (system|network))'
            || '|klinikum|krankenhaus|ziekenhuis|sjukhus|spital'
        )
        THEN 4
    WHEN
        regexp_matches(
            name_key,
            '\buniv\b|univer[sz]it|universid|uniwersytet|yliopisto|egyetem|pol[iy]te[ck]h?n'
            || '|hochschule|college (london|dublin)|institute? (of|for) technology|karolinska inst'
            || '|^harvard$|london school of'
            || '|^(mit|ucl|ucla|ucsf|nyu|caltech|epfl|eth zurich|ku leuven|virginia tech)$'
        )
        THEN 1
    WHEN
        regexp_matches(name_key, '\bcollege\b|\w (medical|business) school|\w school of \w')
        THEN 2
    WHEN
        regexp_matches(
            name_key,
            'academy of|\bacad\b|\w (inc|ltd|llc|gmbh|corp|corporation|company|plc)$'
            || '|^(cnrs|inserm|csic|cnr|inrae?|inria|csiro|riken|conicet|nih|nasa|cern|usda|infn)$'
            || '|\w pharmaceuticals$|\w therapeutics$'
            || '|national institutes of health|centers for disease control|world health organi'
            || '|national (\w+ )?laboratory|research council|geological survey|agency\b'
        )
        THEN 3
    WHEN
        regexp_matches(
            name_key,
            'institut|istitut|\binst\b|foundation|fundac|fondaz|fondation|minist[er]|museum|council'
            || '|observatory|organi[sz]ation|association|society|administration|laborator(y|ies)$'
            || '|^national |\w cent(er|re) (for|of)\b|\w research cent(er|re)$'
        )
        -- "Institute of Physics" is a subunit unless a further word identifies it.
        THEN if(regexp_matches(name_key, '^(research )?(institute|cent(er|re)) (of|for)\b'), 0, 5)
END
