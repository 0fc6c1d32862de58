-- Change the stored path of a source, and return its modification time.
-- Parameters: old_path, new_path.

UPDATE sources SET path = getvariable('new_path')
WHERE path = getvariable('old_path')
RETURNING modified_ns
