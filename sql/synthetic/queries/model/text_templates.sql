-- The format strings and shared vocabulary of titles and abstracts.
-- Title arguments: topic name, discipline word, context, common word, study design, second term.
-- Sentence arguments: two topic terms, discipline word, common word, rare word.
-- Grain: one row.

SELECT
    [
        '{0} and {1} in {2}',
        '{0}: {3} of {1} in {2}',
        'the {3} of {0} in {2}',
        '{1} during {0}: {4}',
        '{0} as a driver of {1} and {3}',
        'effects of {1} on {0} in {2}',
        '{0} in {4}: {4}',
        'from {0} to {1} and {5}',
        '{3} and {1} in {0}',
        '{0} predicts {5} in {2}',
        '{0}, {5} and the {3} of {1}',
        'a role for {1} in {0}'
    ] AS title_templates,
    [
        '{0}: a review of {1} and {3}',
        'progress in {0} and {5}',
        'two decades of {0}: from {1} to {5}'
    ] AS review_title_templates,
    [
        'the {3} of {0} is thought to depend on {1}, {2} and {4}.',
        'we measured {0} and {1} together with {2}, {3} and {4}.',
        'little is known about the {3} of {1} or its link to {0}, {2} and {4}.',
        'higher {3} went with {0} and {2}, but not with {1} or {4}.',
        'differences in {0} explained the {3} of {2} better than {1} or {4} did.',
        'after allowing for {3} and {4}, {0} still predicted {1} and {2}.',
        'we compared {1} with {0} across a range of {2}, {4} and {3}.',
        'both {0} and {4} tracked the {3} of {1} and {2}.',
        'our data tie {2} and {3} to {0}, by way of {1} and {4}.',
        'further work on {0} should consider {4}, {1} and the {3} of {2}.'
    ] AS sentence_templates,
    [
        'a comparative study', 'a pilot study', 'new evidence', 'a long-term analysis',
        'a modelling approach', 'an experimental test', 'a reappraisal', 'first results'
    ] AS study_designs,
    [
        'effect', 'response', 'variation', 'structure', 'function', 'rate', 'pattern', 'level',
        'change', 'model', 'growth', 'risk', 'activity', 'quality', 'performance', 'distribution',
        'mechanism', 'sensitivity', 'interaction', 'frequency', 'duration', 'intensity',
        'threshold', 'accuracy', 'timing', 'capacity', 'diversity', 'density', 'composition',
        'recovery', 'onset', 'decline', 'uptake', 'output', 'precision', 'persistence',
        'magnitude', 'complexity', 'exposure', 'selection', 'balance', 'turnover', 'gradient',
        'latency', 'specificity', 'uncertainty', 'adaptation', 'regulation', 'consistency',
        'heterogeneity', 'saturation', 'amplitude', 'retention', 'progression', 'coupling',
        'asymmetry', 'robustness', 'variability', 'trajectory', 'baseline'
    ] AS common_words
