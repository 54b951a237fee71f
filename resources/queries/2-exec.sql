-- What writes EXEC on GFX9
SELECT DISTINCT i.name, i.summary
FROM implicit_registers r
JOIN instructions i USING (id, target)
WHERE r.target = 'gfx900' AND r.register = 'exec' AND r.access = 'write';
