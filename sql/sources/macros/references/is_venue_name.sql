-- Whether `name` is evidently a journal, a conference or a kind of publication, and not a title.

CREATE OR REPLACE TEMP MACRO is_venue_name(name) AS
regexp_matches(
    lower(name),
    '^(\d+\S* |the )?((international |int\.? )?(journal|j|conference|conf|c|symposium)|proceedings'
    || '|proc|p|ieee|acm|advances in neural|adv neur|lecture notes|arxiv|corr|biorxiv|medrxiv|ssrn'
    || '|preprint|thesis|working paper|communication$|in press|unpub\w*)\b'
)
