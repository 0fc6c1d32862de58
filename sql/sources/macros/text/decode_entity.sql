-- The character of the HTML entity `name`, given without "&" and ";"; NULL if it is unknown.
-- Names cover accented Latin letters, Greek letters, punctuation and common symbols.

CREATE OR REPLACE TEMP MACRO decode_entity(name) AS
CASE
    WHEN regexp_full_match(name, '(?i)#(0*[1-9]\d{0,6}|x0*[1-9a-f][\da-f]{0,5})')
        THEN try(chr(replace(replace(lower(name), '#x', '0x'), '#', '')::INTEGER))
    WHEN regexp_full_match(name, '[A-Za-z](grave|acute|circ|tilde|macr|uml|ring|caron|cedil|ogon)')
        THEN nfc_normalize(name[1] || chr([768, 769, 770, 771, 772, 776, 778, 780, 807, 808][
            list_position(
                string_split('grave acute circ tilde macr uml ring caron cedil ogon', ' '), name[2:]
            )
        ]))
    WHEN regexp_full_match(name, 'nbsp|(en|em|thin|hair)sp') THEN ' '
    WHEN regexp_full_match(name, 'shy|zwn?j|lrm|rlm') THEN ''
    -- Each word is a character followed by its name.
    ELSE nullif(
        regexp_extract(
            ' &amp &AMP <lt <LT >gt >GT "quot "QUOT ''apos ‘lsquo ’rsquo “ldquo ”rdquo ‚sbquo'
            || ' „bdquo «laquo »raquo –ndash —mdash ‐hyphen …hellip •bull ·middot ′prime ″Prime'
            || ' †dagger ‡Dagger §sect ¶para ©copy ®reg ™trade €euro £pound ¥yen ¢cent ¡iexcl'
            || ' ¿iquest °deg ‰permil %percnt µmicro ªordf ºordm ´acute ¹sup1 ²sup2 ³sup3 ¼frac14'
            || ' ½frac12 ¾frac34 +plus −minus ±plusmn ×times ÷divide =equals ≠ne ≤le ≤leq ≥ge'
            || ' ≥geq ∼sim ≈asymp ≈approx ≡equiv ∝prop ∞infin √radic ∑sum ∫int ∂part ∇nabla ∈isin'
            || ' ⟨lang ⟩rang ←larr →rarr ↑uarr ↓darr ↔harr ßszlig æaelig ÆAElig œoelig ŒOElig'
            || ' øoslash ØOslash łlstrok ŁLstrok ðeth ÐETH þthorn ÞTHORN αalpha βbeta γgamma'
            || ' δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi οomicron πpi'
            || ' ρrho σsigma ςsigmaf τtau υupsilon φphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta'
            || ' ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ',
            ' (.)' || name || ' ',
            1
        ),
        ''
    )
END
