-- The values of documents.open_access_status, from the most open to the least.

CREATE OR REPLACE TEMP MACRO list_open_access_statuses() AS
['diamond', 'gold', 'hybrid', 'bronze', 'green', 'open', 'closed']
