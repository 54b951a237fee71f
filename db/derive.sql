-- Fills in what follows from the rows already written. It runs once, as the last step of a catalog.

INSERT INTO presence
SELECT instruction, target, position FROM (
    SELECT instruction, target, position,
           row_number() OVER (PARTITION BY instruction, target
                              ORDER BY alias, example = '', note <> '', name <> instruction, position) AS choice
    FROM form)
WHERE choice = 1;
INSERT OR IGNORE INTO presence SELECT second, target, min(position) FROM form WHERE second IS NOT NULL GROUP BY 1, 2;

UPDATE operand_class SET accepts = found.accepts
FROM (SELECT l.target, o.class, min(o.accepts) AS accepts FROM operand o JOIN layout l ON l.id = o.layout GROUP BY 1, 2) found
WHERE found.target = operand_class.target AND found.class = operand_class.name;

INSERT INTO trait SELECT id, 'commutable' FROM instruction WHERE commutes_to IS NOT NULL;
INSERT INTO trait SELECT id, 'renamed' FROM instructions GROUP BY id HAVING count(DISTINCT name) > 1;
INSERT INTO trait SELECT DISTINCT id, 'writes_' || register FROM implicit_registers WHERE access = 'write';
INSERT INTO trait SELECT DISTINCT instruction, 'has_' || variant FROM form WHERE suffix = '_' || variant AND mnemonic <> name;

INSERT INTO page SELECT 'instruction/' || id, id, summary, '', category, coalesce((
    SELECT group_concat(name, ' ') FROM (
        SELECT name FROM presence JOIN target ON name = target WHERE instruction = id ORDER BY position)), '')
FROM instruction;
INSERT OR IGNORE INTO page SELECT DISTINCT 'format/' || format, format, '', '', '', '' FROM layout;
INSERT INTO page SELECT 'class/' || name, name, max(doc), '', '', '' FROM operand_class GROUP BY name;
INSERT INTO page
SELECT 'role/' || role, role, 'The role of ' || replace(group_concat(DISTINCT name), ',', ', '), '', '', ''
FROM operand WHERE role <> '' GROUP BY role;
INSERT INTO page
SELECT 'modifier/' || name, name, doc, '', '', '' FROM (
    SELECT name, doc, row_number() OVER (PARTITION BY name ORDER BY count(*) DESC, doc) AS choice
    FROM operand WHERE modifier GROUP BY name, doc)
WHERE choice = 1;

CREATE TEMP TABLE shape AS
SELECT id AS layout, format, (SELECT json_group_array(json_array(name, role, class, modifier, doc)) FROM operand WHERE layout = id) AS operands
FROM layout;
-- Layouts that agree in all that is listed are gathered once, through the first of them.
CREATE TEMP TABLE alike AS SELECT layout, format, min(layout) OVER (PARTITION BY format, operands) AS first FROM shape;
CREATE TEMP TABLE used AS
SELECT o.*, a.format, iif(kind = 0, 'role/' || role, 'modifier/' || name) AS path
FROM alike a JOIN operand o USING (layout), (SELECT 0 AS kind UNION SELECT 1)
WHERE a.layout = a.first AND iif(kind = 0, role <> '', modifier);
CREATE TEMP TABLE user AS SELECT DISTINCT first AS layout, format, instruction FROM alike JOIN form USING (layout);
INSERT INTO page_list
SELECT 'format/' || format, 'instruction', instruction, '' FROM user
UNION ALL SELECT 'class/' || class, 'instruction', instruction, '' FROM user JOIN operand USING (layout)
UNION ALL SELECT 'modifier/' || name, 'instruction', instruction, '' FROM user JOIN operand USING (layout) WHERE modifier
UNION ALL SELECT path, 'class', class, '' FROM used
UNION ALL SELECT path, 'format', format, '' FROM used
UNION ALL SELECT path, 'operand', name, doc FROM used WHERE doc <> '';

INSERT INTO page_name SELECT lower(substr(path, instr(path, '/') + 1)), path, 0, '' FROM page;
INSERT INTO page_name SELECT lower(title), path, 0, '' FROM page;
INSERT INTO page_name
SELECT name, 'instruction/' || instruction, 1, name || ' on ' || coalesce(group_concat(label, ', ') FILTER (WHERE base IS NULL), min(label))
FROM (SELECT DISTINCT f.name, f.instruction, t.label, t.base, t.position
      FROM form f JOIN target t ON t.name = f.target WHERE NOT f.alias ORDER BY t.position)
GROUP BY name, instruction;
INSERT INTO page_name SELECT DISTINCT name, 'instruction/' || instruction, 2, 'also written ' || name FROM other_name;
INSERT INTO page_name SELECT DISTINCT name, 'instruction/' || instruction, 2, 'also written ' || name FROM form WHERE alias;
INSERT INTO page_name SELECT DISTINCT lower(field), 'format/' || format, 2, 'has the field ' || field FROM formats;

-- What a topic explains and has no page of its own, such as neg, leads to the topic.
INSERT INTO page_name SELECT lower(substr(path, instr(path, '/') + 1)), other, 2, '' FROM see_also WHERE path NOT IN (SELECT path FROM page);
DELETE FROM see_also WHERE path NOT IN (SELECT path FROM page) OR other NOT IN (SELECT path FROM page);

INSERT INTO variant_suffix SELECT DISTINCT suffix FROM form WHERE suffix <> '';

INSERT INTO search
SELECT p.path, n.names, p.summary, p.text || coalesce(i.category || ' ' || i.description || ' ' || i.operation, '')
FROM page p
JOIN (SELECT path, group_concat(name, ' ') AS names FROM page_name WHERE rank < 2 GROUP BY path) n ON n.path = p.path
LEFT JOIN instruction i ON i.id = p.title AND p.path LIKE 'instruction/%';
INSERT INTO search (search) VALUES ('optimize');
