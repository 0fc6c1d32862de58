-- The ISO 639-1 code of the first language in `raw_value`, which has English names or ISO 639
-- codes; NULL if it is undetermined. The list has the languages that MEDLINE and Scopus index.

CREATE OR REPLACE TEMP MACRO to_language_code(raw_value) AS
CASE
    WHEN raw_value IS NULL THEN NULL
    WHEN raw_value IN ('eng', 'en', 'English') THEN 'en'
    ELSE coalesce(
        list_filter(
            string_split(
                'af afr afrikaans,am amh amharic,ar ara arabic,az aze azerbaijani,'
                || 'be bel belarusian,bg bul bulgarian,'
                || 'bn ben bengali,bs bos bosnian,ca cat catalan,cs cze ces czech,'
                || 'cy wel cym welsh,da dan danish,de ger deu german,el gre ell greek,'
                || 'en eng english,eo epo esperanto,es spa spanish,et est estonian,'
                || 'eu baq eus basque,fa per fas persian,fi fin finnish,fr fre fra french,'
                || 'ga gle irish,gd gla gaelic,gl glg galician,he heb hebrew,hi hin hindi,'
                || 'hr hrv scr croatian,hu hun hungarian,hy arm hye armenian,id ind indonesian,'
                || 'is ice isl icelandic,it ita italian,ja jpn japanese,ka geo kat georgian,'
                || 'kk kaz kazakh,ko kor korean,la lat latin,lt lit lithuanian,lv lav latvian,'
                || 'mi mao mri maori,mk mac mkd macedonian,ml mal malayalam,ms may msa malay,'
                || 'nl dut nld dutch,no nor norwegian,pl pol polish,ps pus pashto,'
                || 'pt por portuguese,ro rum ron romanian moldavian,ru rus russian,'
                || 'rw kin kinyarwanda,sa san sanskrit,sk slo slk slovak,sl slv slovenian slovene,'
                || 'sq alb sqi albanian,sr srp scc serbian,sv swe swedish,sw swa swahili,'
                || 'th tha thai,tr tur turkish,uk ukr ukrainian,ur urd urdu,vi vie vietnamese,'
                || 'zh chi zho chinese',
                ','
            ),
            LAMBDA spellings: contains(
                ' ' || spellings || ' ', ' ' || regexp_extract(lower(raw_value), '[a-z]+') || ' '
            )
        )[1][:2],
        nullif(regexp_extract(raw_value, '^[a-z]{2}$'), '')
    )
END
