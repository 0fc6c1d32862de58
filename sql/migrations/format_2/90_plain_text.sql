-- Clean stored titles and abstracts as the staging query does, because their files may be missing.

UPDATE source_records SET title = clean_title(title)
WHERE title IS DISTINCT FROM clean_title(title);

UPDATE source_records SET abstract = clean_abstract(abstract)
WHERE abstract IS DISTINCT FROM clean_abstract(abstract);
