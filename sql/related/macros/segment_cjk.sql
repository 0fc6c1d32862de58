-- Chinese or Japanese `text` with spaces around each Han character and each katakana word, so that
-- its phrases are character n-grams. Function words, hiragana and the formulas of titles ("a study
-- of") become the separator "|". The first group lists words that contain one of these but must
-- not be split, such as 对称 (symmetry) and がん (cancer).

CREATE OR REPLACE TEMP MACRO segment_cjk(text) AS
translate(
    replace(
        regexp_replace(
            text,
            '([对對][称稱象抗话話流照偶外接虾]|[相绝絕配][对對]|[饱飽共亲親中缓緩昭]和|和[平谐諧]|[参參][与與]'
            || '|[潜潛存内內]在|在[线線]|目的地|[随隨][机機访訪]|[行作][为為]|普及|埃及|被[动動]|植被|[关關]与'
            || '|\d型|国际关系|がん|うつ|ひずみ|たんぱく|てんかん|ひび割れ|き裂|ろ過|子ども|まちづくり|ものづくり)'
            || '|基[于於]|[关關对對用][于於]|及其|以及|通[过過]|利用|采用|使用|[进進]行|本文|一[种種个個例]|面向'
            || '|研究|分析|[探研][讨討究析]|影[响響]|[关關関][系係]|[应應応]用|作用|方法|手法|[进進]展|[现現][状狀]'
            || '|[结結効效]果|表明|[浅淺][谈談析]|[综綜]述|[观觀観]察|[报報]告|提出|目的|[结結][论論]|[问問][题題]'
            || '|思考|[变變変]化|[视視]角|背景|[中下上]的|検討|考察|提案|評価|開発|解析|課題|[対関][すし]|用い|基づ'
            || '|[的与與和及或对對在了是为為从從并並随隨被将將之其等]|\p{Hiragana}'
            || '|(\p{Han}|\p{Katakana}[\p{Katakana}ー]*)',
            '{\1\2}', 'g'
        ),
        '{}', ' | '
    ),
    '{}', '  '
)
