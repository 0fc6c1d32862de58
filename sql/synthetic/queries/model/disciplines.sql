-- The vocabulary and the Fields of Research (2008 codes) of each discipline.
-- Areas 0 and 1, 2 and 3, and so on cite each other, so related disciplines are listed in pairs.
-- Grain: one row per discipline. A large corpus has several areas per discipline.

WITH discipline_rows (discipline, name, mesh_heading, code, second_code, words, contexts) AS (
    VALUES
        (
            0, 'Cancer Research', 'Cancer', '1112', '1103',
            [
                'metastasis', 'relapse', 'overall survival', 'tumour burden', 'chemotherapy',
                'biomarkers',
                'staging',
                'remission',
                'angiogenesis',
                'somatic mutations',
                'resection',
                'toxicity'
            ],
            ['melanoma', 'breast cancer', 'lymphoma', 'solid tumours']
        ),
        (
            1, 'Cell Biology', 'Cell biology', '0601', '0604',
            [
                'phosphorylation', 'transcription', 'kinases', 'protein folding', 'membranes',
                'ubiquitin',
                'signalling',
                'cytoskeleton',
                'differentiation',
                'apoptosis',
                'enzymes',
                'live imaging'
            ],
            ['yeast', 'human cells', 'zebrafish', 'early embryos']
        ),
        (
            2, 'Neuroscience', 'Brain', '1109', '17',
            [
                'neuronal firing', 'axons', 'dendrites', 'oscillations', 'neuroimaging',
                'connectivity',
                'astrocytes',
                'interneurons',
                'myelin',
                'optogenetics',
                'excitability',
                'cortical layers'
            ],
            ['mice', 'the ageing brain', 'primates', 'brain slices']
        ),
        (
            3, 'Psychology', 'Psychology', '1701', '1702',
            [
                'wellbeing',
                'emotion',
                'motivation',
                'personality',
                'reaction times',
                'self-report',
                'rumination', 'empathy', 'coping', 'beliefs', 'loneliness', 'attachment'
            ],
            ['students', 'families', 'online samples', 'the workplace']
        ),
        (
            4, 'Ecology', 'Ecology', '0602', '0502',
            [
                'species richness',
                'food webs',
                'dispersal',
                'abundance',
                'warming',
                'conservation',
                'resilience', 'phenology', 'grazing', 'recruitment', 'biomass', 'range shifts'
            ],
            ['the tropics', 'protected areas', 'island communities', 'coastal waters']
        ),
        (
            5, 'Crop Science', 'Crops', '0703', '0607',
            [
                'harvest', 'cultivars', 'roots', 'tillage', 'pests', 'germination', 'forage',
                'rainfall', 'manure', 'grain quality', 'rotation', 'pasture'
            ],
            ['field trials', 'smallholder farms', 'drylands', 'greenhouses']
        ),
        (
            6, 'Physics', 'Physics', '0206', '0205',
            [
                'coherence', 'entanglement', 'resonators', 'phase transitions', 'scattering',
                'symmetry',
                'lattices',
                'interference',
                'tunnelling',
                'fluctuations',
                'polarisation',
                'band structure'
            ],
            ['two dimensions', 'strong fields', 'optical cavities', 'silicon chips']
        ),
        (
            7, 'Materials Chemistry', 'Materials', '03', '0912',
            [
                'crystal structure', 'thin films', 'nanoparticles', 'doping', 'stability',
                'spectroscopy', 'surface area', 'ligands', 'solvents', 'oxidation', 'defects',
                'conductivity'
            ],
            ['aqueous solution', 'ambient air', 'flow reactors', 'flexible devices']
        ),
        (
            8, 'Public Health', 'Population health', '1117', '1110',
            [
                'inequality', 'mortality', 'prevalence', 'surveillance', 'policy', 'deprivation',
                'life expectancy', 'prevention', 'households', 'outreach', 'disease burden',
                'primary care'
            ],
            ['rural districts', 'large cities', 'schools', 'low-income countries']
        ),
        (
            9, 'Cardiology', 'Heart disease', '1102', '1103',
            [
                'blood pressure',
                'ejection fraction',
                'stroke',
                'anticoagulants',
                'echocardiography',
                'cholesterol', 'infarction', 'stents', 'troponin', 'perfusion', 'readmission',
                'platelets'
            ],
            ['older patients', 'diabetes', 'intensive care', 'athletes']
        ),
        (
            10, 'Microbiology', 'Bacteria', '0605', '1108',
            [
                'virulence',
                'colonisation',
                'isolates',
                'metagenomics',
                'pathogens',
                'quorum sensing',
                'transmission',
                'antibiotics',
                'fermentation',
                'serotypes',
                'toxins',
                'culture media'
            ],
            ['hospital wards', 'wastewater', 'livestock', 'clinical isolates']
        ),
        (
            11, 'Pharmacology', 'Medicines', '1115', '0304',
            [
                'bioavailability', 'dosing', 'clearance', 'metabolites', 'formulation', 'potency',
                'half-life', 'absorption', 'inhibitors', 'plasma levels', 'tolerability',
                'binding affinity'
            ],
            ['healthy volunteers', 'rats', 'renal impairment', 'early trials']
        ),
        (
            12, 'Paediatrics', 'Child health', '1114', '1111',
            [
                'birth weight',
                'gestation',
                'breastfeeding',
                'midwives',
                'ultrasound',
                'miscarriage',
                'hormones', 'labour', 'milestones', 'stillbirth', 'parity', 'antenatal visits'
            ],
            ['twins', 'birth cohorts', 'maternity units', 'first pregnancies']
        ),
        (
            13, 'Engineering', 'Engineering', '0913', '0906',
            [
                'actuators', 'sensors', 'finite elements', 'vibration', 'load', 'stiffness',
                'feedback control', 'prototypes', 'turbulence', 'efficiency', 'reliability',
                'optimisation'
            ],
            ['harsh environments', 'factories', 'bridges', 'offshore platforms']
        )
)

SELECT * FROM discipline_rows
