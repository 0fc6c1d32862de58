-- The full name of an institution that addresses usually give in short form; otherwise `name`.

CREATE OR REPLACE TEMP MACRO expand_acronym(name) AS
CASE upper(name)
    WHEN 'CALTECH' THEN 'California Institute of Technology'
    WHEN 'CNR' THEN 'Consiglio Nazionale delle Ricerche'
    WHEN 'CNRS' THEN 'Centre National de la Recherche Scientifique'
    WHEN 'CSIC' THEN 'Consejo Superior de Investigaciones Científicas'
    WHEN 'EPFL' THEN 'École Polytechnique Fédérale de Lausanne'
    WHEN 'HARVARD' THEN 'Harvard University'
    WHEN 'KU LEUVEN' THEN 'Katholieke Universiteit Leuven'
    WHEN 'MIT' THEN 'Massachusetts Institute of Technology'
    WHEN 'NIH' THEN 'National Institutes of Health'
    WHEN 'NYU' THEN 'New York University'
    WHEN 'UCL' THEN 'University College London'
    WHEN 'UCLA' THEN 'University of California Los Angeles'
    WHEN 'UCSF' THEN 'University of California San Francisco'
    ELSE name
END
