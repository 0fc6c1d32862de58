-- Names for the first specialties of each discipline and for their first topics.
-- Grain: one row per named specialty. Unlisted specialties and topics get generated names.

WITH name_rows (discipline, index_in_area, specialty_name, topic_names) AS (
    VALUES
        (
            0, 0, 'tumour immunology',
            [
                'checkpoint blockade',
                'engineered T cells',
                'neoantigen vaccines',
                'tumour macrophages'
            ]
        ),
        (
            0, 1, 'cancer screening',
            ['liquid biopsy', 'mammographic density', 'lung nodules', 'colorectal polyps']
        ),
        (
            0, 2, 'radiation oncology',
            ['proton therapy', 'tumour hypoxia', 'stereotactic radiosurgery', 'dose painting']
        ),
        (
            1, 0, 'genome regulation',
            ['base editing', 'chromatin loops', 'RNA splicing', 'DNA repair']
        ),
        (
            1, 1, 'organelle biology',
            ['mitochondrial fission', 'selective autophagy', 'lipid droplets', 'nuclear pores']
        ),
        (
            1, 2, 'stem cells',
            [
                'intestinal organoids', 'cellular reprogramming', 'cell senescence',
                'tissue regeneration'
            ]
        ),
        (
            2, 0, 'memory circuits',
            ['hippocampal replay', 'synaptic plasticity', 'grid cells', 'sleep spindles']
        ),
        (
            2, 1, 'neurodegeneration',
            [
                'tau aggregation',
                'microglial activation',
                'dopamine neuron loss',
                'amyloid clearance'
            ]
        ),
        (
            2, 2, 'sensory coding',
            ['retinal mosaics', 'auditory cortex', 'olfactory receptors', 'chronic pain']
        ),
        (
            3, 0, 'mental health',
            ['adolescent depression', 'mindfulness training', 'social anxiety', 'traumatic stress']
        ),
        (
            3, 1, 'cognitive development',
            ['bilingual children', 'working memory', 'reading fluency', 'infant attention']
        ),
        (
            3, 2, 'decision making',
            ['risk perception', 'moral judgement', 'habit formation', 'reward learning']
        ),
        (
            4, 0, 'marine ecosystems',
            ['coral bleaching', 'kelp forests', 'ocean acidification', 'seagrass meadows']
        ),
        (
            4, 1, 'biodiversity loss',
            ['pollinator decline', 'habitat fragmentation', 'invasive predators', 'bird migration']
        ),
        (
            4, 2, 'forest dynamics',
            ['wildfire regimes', 'tree mortality', 'mycorrhizal networks', 'seed dispersal']
        ),
        (
            5, 0, 'plant breeding',
            ['drought tolerance', 'wheat rust', 'genomic selection', 'rice yield']
        ),
        (
            5, 1, 'soil management',
            ['cover crops', 'soil carbon', 'nitrogen fertiliser', 'drip irrigation']
        ),
        (
            5, 2, 'animal husbandry',
            ['dairy cattle', 'poultry welfare', 'methane emissions', 'salmon farming']
        ),
        (
            6, 0, 'quantum devices',
            ['superconducting qubits', 'trapped ions', 'quantum error correction', 'spin defects']
        ),
        (
            6, 1, 'photonics',
            ['frequency combs', 'optical metasurfaces', 'ultrafast lasers', 'single photons']
        ),
        (
            6, 2, 'condensed matter',
            ['twisted graphene', 'topological insulators', 'magnetic skyrmions', 'ultracold atoms']
        ),
        (
            7, 0, 'energy materials',
            ['perovskite solar cells', 'solid electrolytes', 'lithium anodes', 'hydrogen storage']
        ),
        (
            7, 1, 'catalysis',
            [
                'carbon dioxide reduction',
                'water splitting',
                'porous frameworks',
                'ammonia synthesis'
            ]
        ),
        (
            7, 2, 'polymer science',
            ['plastic recycling', 'conductive hydrogels', 'block copolymers', 'cellulose fibres']
        ),
        (
            8, 0, 'environmental health',
            ['air pollution', 'urban heat', 'lead exposure', 'drinking water']
        ),
        (
            8, 1, 'health behaviour',
            ['vaccine hesitancy', 'smoking cessation', 'sugar taxes', 'physical activity']
        ),
        (
            8, 2, 'health services',
            ['telemedicine uptake', 'nurse staffing', 'waiting times', 'insurance coverage']
        ),
        (
            9, 0, 'heart rhythm',
            [
                'atrial fibrillation', 'catheter ablation', 'sudden cardiac death',
                'leadless pacemakers'
            ]
        ),
        (
            9, 1, 'vascular disease',
            ['coronary plaque', 'arterial stiffness', 'venous thrombosis', 'aortic aneurysm']
        ),
        (
            9, 2, 'heart failure',
            [
                'cardiac fibrosis', 'valve replacement', 'ventricular assist devices',
                'diastolic dysfunction'
            ]
        ),
        (
            10, 0, 'antimicrobial resistance',
            ['phage therapy', 'biofilm formation', 'efflux pumps', 'plasmid transfer']
        ),
        (
            10, 1, 'host microbiota',
            ['gut microbiome', 'probiotic strains', 'bile acid metabolism', 'skin commensals']
        ),
        (
            10, 2, 'emerging viruses',
            ['zoonotic spillover', 'influenza antigenic drift', 'mosquito vectors', 'viral entry']
        ),
        (
            11, 0, 'drug delivery',
            [
                'lipid nanoparticles',
                'microneedle patches',
                'inhaled medicines',
                'antibody conjugates'
            ]
        ),
        (
            11, 1, 'drug safety',
            ['liver injury', 'opioid prescribing', 'drug interactions', 'adverse event reports']
        ),
        (
            11, 2, 'drug discovery',
            ['protein degraders', 'virtual screening', 'natural products', 'peptide agonists']
        ),
        (
            12, 0, 'newborn care',
            ['preterm birth', 'neonatal sepsis', 'donor milk', 'newborn screening']
        ),
        (
            12, 1, 'pregnancy',
            ['gestational diabetes', 'placental function', 'fetal growth', 'caesarean delivery']
        ),
        (
            12, 2, 'fertility',
            ['embryo transfer', 'ovarian reserve', 'sperm motility', 'endometriosis']
        ),
        (
            13, 0, 'robotics',
            ['soft grippers', 'legged locomotion', 'drone swarms', 'powered exoskeletons']
        ),
        (
            13, 1, 'structural design',
            ['fatigue cracks', 'metal printing', 'seismic dampers', 'recycled concrete']
        ),
        (
            13, 2, 'power systems',
            ['wind turbines', 'microgrid control', 'heat pumps', 'wireless charging']
        )
)

SELECT * FROM name_rows
