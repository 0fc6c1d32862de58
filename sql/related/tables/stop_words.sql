-- English stop words, which are excluded from terms.
-- Grain: one row per word.
-- Columns:
--   word: The word, in lower case.

SELECT unnest(string_split(concat_ws(
    ' ',
    'a about above across after again against all almost along already also although always am',
    'among an and another any are around as at be became because become becomes been before',
    'being below between beyond both but by can cannot could did do does doing done down due',
    'during each either else especially et etc even ever every few for found from further had has',
    'have having he hence her here herein hers him his how however i if in indeed into is it its',
    'itself just least less made mainly make makes many may me might more moreover most mostly',
    'much must my namely nearly neither nevertheless no none nor not now obtained of off often on',
    'once one only onto or other others otherwise our ours out over overall own per perhaps quite',
    'rather really regarding respectively same seem seemed seems seen several shall she should',
    'show showed shown shows significantly since so some sometimes still such than that the their',
    'them themselves then there thereby therefore therein these they this those though through',
    'throughout thus to together too toward towards under until up upon us use used uses using',
    'various very via was we well were what when where whereas whereby whether which while who',
    'whom whose why will with within without would yet you your'
), ' ')) AS word
