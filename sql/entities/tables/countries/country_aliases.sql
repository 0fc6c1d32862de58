-- The names and codes that identify a country.
-- Grain: one row per kind and name_key.
-- Columns:
--   kind: `country` (a name of it), `code` (ISO's alpha-2 or alpha-3), `state` (a subdivision of
--     the United States, Canada or Australia) or `state code`.
--   country: The country; NULL for a name that only ends like a country's.

WITH variants (country, names) AS (
    VALUES
        ('AE', 'u arab emirates|uae'), ('AT', 'osterreich|autriche'),
        ('BA', 'bosnia|bosnia herceg'), ('BA', 'bosnia herzegovina'),
        ('BE', 'belgique|belgie|belgien'), ('BR', 'brasil|bresil'), ('BY', 'byelarus'),
        ('CD', 'dem rep congo|democratic republic of the congo|zaire|drc'),
        ('CD', 'democratic republic of congo|democratic republic congo'), ('CG', 'rep congo'),
        ('CF', 'cent afr republ'), ('CH', 'schweiz|suisse|svizzera'), ('CM', 'cameroun'),
        ('CI', 'ivory coast|cote ivoire'),
        ('CN', 'peoples r china|pr china|p r china|prchina|prc'),
        ('CN', 'chine|inner mongolia|中国'), ('CV', 'cape verde'),
        ('CZ', 'czech rep|ceska republika'),
        ('DE', 'deutschland|allemagne|alemania|fed rep ger|ger dem rep|frg|gdr'),
        ('DK', 'danmark'), ('DO', 'dominican rep|republica dominicana'), ('DZ', 'algerie'),
        ('ES', 'espana|espagne'), ('FI', 'suomi'), ('FR', 'frankreich|francia'),
        ('GB', 'uk|u k|england|scotland|wales'),
        ('GB', 'northern ireland|north ireland|n ireland|great britain|royaume uni|reino unido'),
        ('GE', 'rep of georgia|republic of georgia'), ('GQ', 'equat guinea'), ('HR', 'hrvatska'),
        ('HK', 'hong kong sar|hksar|hongkong|hong kong special administrative region'),
        ('HU', 'magyarorszag'), ('IE', 'republic of ireland|eire'), ('IR', 'ir iran'),
        ('IT', 'italia|italie|italien'), ('JP', 'japon|日本'), ('KP', 'dpr korea|dprk'),
        ('KP', 'democratic peoples republic of korea'),
        ('KR', 'korea|republic of korea|korea south'), ('LA', 'lao pdr'), ('LB', 'liban'),
        ('LY', 'libyan arab jamahiriya'), ('MA', 'maroc'),
        ('MK', 'macedonia|republic of macedonia'), ('MM', 'burma'), ('MX', 'baja california'),
        ('MO', 'macau|macau sar|macao sar'), ('NL', 'the netherlands|holland|nederland|pays bas'),
        ('NO', 'norge'), ('PG', 'papua n guinea'), ('PL', 'polska'), ('RU', 'россия'),
        ('SA', 'ksa'), ('SE', 'sverige'), ('SZ', 'swaziland'), ('TN', 'tunisie'), ('TR', 'turkey'),
        ('TT', 'trinidad tobago|trinid tobago|trinidad'),
        ('TW', 'republic of china|roc|taiwan roc'),
        ('US', 'usa|us|u s a|etats unis|estados unidos|eeuu|washington dc'), ('VA', 'vatican'),
        (NULL, 'new england|prince of wales|princess of wales|new holland|little italy')
),

built_in AS (
    SELECT 'country' AS kind, name, country FROM country_names
    UNION ALL
    SELECT 'country' AS kind, unnest([name, official_name]) AS name, alpha_2 AS country
    FROM iso_regions
    WHERE code IS NULL
    UNION ALL
    SELECT 'country' AS kind, unnest(string_split(names, '|')) AS name, country FROM variants
    UNION ALL
    SELECT
        'state' AS kind,
        unnest(string_split('ariz calif colo conn fla mass mich minn okla tenn tex wis', ' '))
            AS name,
        'US' AS country
    UNION ALL
    SELECT 'code' AS kind, unnest([country, alpha_3]) AS name, country
    FROM country_names
    LEFT JOIN iso_regions ON country_names.country = iso_regions.alpha_2
    UNION ALL
    SELECT
        unnest(['state', 'state code']) AS kind,
        unnest([name, code[4:]]) AS name,
        code[:2] AS country
    FROM iso_regions
    -- Territories have a country code, and the other omitted names or codes also exist elsewhere.
    WHERE
        code NOT IN ('US-AS', 'US-GU', 'US-MP', 'US-PR', 'US-UM', 'US-VI')
        AND code NOT IN ('AU-NT', 'AU-SA', 'AU-VIC', 'AU-WA')
        AND code NOT IN ('CA-NB', 'CA-NL', 'CA-NT', 'CA-PE', 'CA-SK')
),

built_in_keys AS (
    SELECT DISTINCT kind, to_entity_key(name) AS name_key, country
    FROM built_in
    WHERE name IS NOT NULL
),

-- A label that is replaced by a country is a further name of that country.
user_keys AS (
    SELECT 'country' AS kind, to_entity_key(thesaurus.label) AS name_key, built_in_keys.country
    FROM thesaurus
    INNER JOIN built_in_keys ON to_entity_key(thesaurus.replace_by) = built_in_keys.name_key
    WHERE
        built_in_keys.kind = 'country'
        OR (built_in_keys.kind = 'code' AND thesaurus.replace_by = upper(thesaurus.replace_by))
),

all_keys AS (
    SELECT *, 1 AS priority FROM user_keys
    UNION ALL
    SELECT *, 2 AS priority FROM built_in_keys
)

SELECT kind, name_key, country
FROM all_keys
WHERE name_key != ''
QUALIFY row_number() OVER (PARTITION BY kind, name_key ORDER BY priority, country) = 1
ORDER BY kind, name_key
