-- Instructions in each format
SELECT target, format, count(DISTINCT id) AS instructions
FROM forms
GROUP BY target, format;
