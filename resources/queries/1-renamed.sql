-- Instructions that changed name
SELECT id, group_concat(target || ' ' || name, ', ') AS names
FROM renames
GROUP BY id;
