-- MVE instructions that are not tail-predicable
SELECT example, why_not
FROM tail_predication
WHERE NOT tail_predicable;
