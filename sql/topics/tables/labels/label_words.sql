-- Words and MeSH headings that do not identify a subject.
-- Grain: one row per role and word or heading.
-- Columns:
--   role: A `break` word ends a phrase. A phrase may not consist only of `generic` and `modifier`
--     words, or end in a `modifier`. A `tag` is a MeSH heading for a study's population or design.

WITH lists (role, separator, terms) AS (
    VALUES
        (
            'break', ' ',
            'addressing affect affects aim aimed aims alleviates allow allows ameliorates '
            || 'analysed analyzed appear appears applied applying argue argues assess assessed '
            || 'assessing associated attenuates au auf aus author''s aux avec based behind bei '
            || 'called case caused comment comments compare compared comparing con concerning '
            || 'conducted consider considered containing correction corrigendum dans das define '
            || 'defined della dem demonstrate demonstrated demonstrates den der derive derived des '
            || 'describe described describes determine determined develop developed developing di '
            || 'die discuss discussed discusses dos du editorial ein eine einer el en enabling '
            || 'enhances enhancing entre erratum est evaluate evaluated evaluating evidence '
            || 'examine examined examines examining explore explored explores exploring find '
            || 'following fur für give given gives identified identify identifying im implications '
            || 'improve improved improves improving include included includes including indicate '
            || 'indicates induces inhibits inside insights integrating introduce introduction '
            || 'investigate investigated investigates investigating involved involving ist know '
            || 'known la las le les leveraging like located los mediates mit nach note notes novel '
            || 'observed obtain para part performed por pour pp predicts preliminary present '
            || 'presented presents proceedings promotes promoting propose proposed provide '
            || 'provided provides que receiving recent reconsidered reduces regulates related '
            || 'remain remains remarks reply reported represent represents rethinking reveal '
            || 'revealed reveals revisited revisiting role say so-called sobre studied studies '
            || 'study suggest suggested suggests supporting suppresses sur think transl treated um '
            || 'una und undergoing underwent une utilising utilizing versus vol vom vs want zu zum '
            || 'zur'
        ),
        (
            'generic', ' ',
            'ability abstract account accuracy action activity ad addition adult advance age '
            || 'agenda agent ahead al amount analysis answer appendix application approach area '
            || 'argument arm article aspect assay assemblage assessment association attempt author '
            || 'background bane baseline basis bc bce behavior benefit blind body book boon bp '
            || 'bridging ca cal calculation care category cause ce cell century challenge change '
            || 'characterisation characteristic characterization choice ci class classification cm '
            || 'cochrane cohort collection com combination commentary comparison complex '
            || 'complication component compound concentration concept concern conclusion condition '
            || 'conference configuration consequence consideration construction content context '
            || 'contribution control copyright correlation correspondence course criteria cross '
            || 'data database date day de decade defect definition degree del description design '
            || 'detection determination development diagnosis difference digging dimension '
            || 'direction discovery discussion disease disorder distribution doi dose duration '
            || 'dynamics east edition editor effect efficacy element elsevier embase end epub '
            || 'equation era estimate et evaluation event evolution example excavation expansion '
            || 'experience exposure expression extension fact factor feature female field figure '
            || 'finding focus foe follow form formalism formula formulation fragment framework '
            || 'frequency friend frontier function functional goal group growth guideline half '
            || 'healthy http human hype idea identification ii iii image impact importance '
            || 'improvement incidence increase index influence information insight institute '
            || 'interaction interpretation intervention investigation isolate issue item iv kg '
            || 'kind knowledge lecture length lesson letter level library life limit line list '
            || 'literature location look loss ltd making male man management material matter '
            || 'measure measurement mechanism medline meeting men meta method methodology mg mice '
            || 'millennium ml mode model modelling month mouse mystery nature need north number '
            || 'object objective observation occurrence operator opportunity option order org '
            || 'organization origin outcome overview page paper parameter participant past patient '
            || 'pattern people performance peril period person perspective phase physics picture '
            || 'piece pitfall place placebo point population position potential practice '
            || 'preparation presence prevalence principle problem procedure process production '
            || 'profile program progress project promise property proposal prospect protocol '
            || 'pubmed purpose quality question questionnaire range rat rate ratio reason '
            || 'recommendation record reduction reference regard regimen region regulation '
            || 'relation relationship repair report representation research resource response '
            || 'result review risk rule safety sample scale scheme science scopus score search '
            || 'section sectional selection series service session set setting significance site '
            || 'situation size solution source south space specimen stage standard state status '
            || 'step story strategy structure subgroup subject success summary supplement support '
            || 'surface symposium symptom syndrome system table target task technique technology '
            || 'term test testing theme theory therapy thing thought time today tool topic '
            || 'transformation treatment trend trial type uncovering understanding unit update '
            || 'utility validation value variable variant variation version view vignette volume '
            || 'von way web week west women work world www year'
        ),
        (
            'modifier', ' ',
            'active acute additional advanced alternative ancient annual basic big brief broad '
            || 'central certain chronic classical clinical common comparative complete '
            || 'comprehensive controlled current different dimensional direct double early eastern '
            || 'effective efficient eighteenth eleventh exact experimental fifteenth fifth final '
            || 'first five four fourteenth fourth full future general generalized global good '
            || 'great high higher important individual initial international large last late later '
            || 'local long lost low lower main major middle modern multiple national natural near '
            || 'needed new next nineteenth northern old older online open original particular '
            || 'physical positive possible practical previous previously primary prospective '
            || 'published randomized rapid rare real regional relative retrospective second '
            || 'secondary seventeenth severe short significant simple single six sixteenth small '
            || 'social southern special specific successful systematic ten tenth theoretical third '
            || 'thirteenth three top total twelfth twentieth two unique unusual upper useful '
            || 'western young'
        ),
        (
            'tag', '|',
            'Humans|Animals|Male|Female|Adult|Young Adult|Middle Aged|Aged|Aged, 80 and over|'
            || 'Adolescent|Child|Child, Preschool|Infant|Rats|Mice|Time Factors|Age Factors|'
            || 'Sex Factors|Treatment Outcome|Retrospective Studies|Prospective Studies|'
            || 'Follow-Up Studies|Cross-Sectional Studies|Cohort Studies|Case-Control Studies|'
            || 'Double-Blind Method|In Vitro Techniques|Methods|Kinetics|Risk Factors|'
            || 'Surveys and Questionnaires|Reproducibility of Results|Clinical Trials as Topic|'
            || 'Randomized Controlled Trials as Topic|Dose-Response Relationship, Drug|'
            || 'Evaluation Studies as Topic|Rats, Sprague-Dawley|Rats, Wistar|Mice, Inbred C57BL|'
            || 'Rats, Long-Evans|Severity of Illness Index|Psychiatric Status Rating Scales|'
            || 'Disease Models, Animal|Cells, Cultured|Longitudinal Studies|Pilot Projects|'
            || 'Analysis of Variance|Sensitivity and Specificity|Drug Administration Schedule'
        )
)

SELECT role, unnest(string_split(terms, separator)) AS term
FROM lists
UNION
SELECT 'break' AS role, word AS term
FROM stop_words
WHERE word NOT IN ('down', 'still')  -- Down syndrome, Still's disease.
