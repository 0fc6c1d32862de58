-- The organization in the address component `component`: without a footnote marker, an article, the
-- hospital or school of a university that it also names, and a street or unit number.

CREATE OR REPLACE TEMP MACRO trim_organization(component) AS
trim(
    regexp_replace(
        regexp_replace(
            regexp_replace(component, '^[^\pL]*(?:[a-z] )?(?i:(?:and|from|the|at) )*', ''),
            '^.*(?:[Aa]ffiliated (?:to|with|of)|(?:Hospital|College|School|Cent(?:er|re)) of'
            || '|(?:Depart|Division|School|Faculty|College|Institute).* (?:at|of .* of))'
            || ' (?:the )?((?:[^ ]+ ){1,3}University\b|University of )',
            '\1'
        ),
        '(?i)(univ(?:ersity)?\b.*?) +(?:- )?(?:(?:graduate|grad) )?(?:(?:school|faculty|department'
        || '|division|college) of |(?:sch|fac|dept|coll med|med coll|med sch|medical school'
        || '|medical college)\b).*|^(Harvard) (?:Medical|Business|T\.? ?H|School).*'
        || '|^(INSERM|CNRS)\b.*|^((?:\S+ ){1,4}University) (?-i:[A-Z].*)?\d.*',
        '\1\2\3\4'
    ),
    ' .:-"'
)
