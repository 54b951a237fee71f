-- The documented views (docs/sql.md). The reference, the exports and users' queries read these.

CREATE VIEW targets AS
SELECT name AS target, architecture, generation, label, summary, position FROM target;

CREATE VIEW forms AS
SELECT f.instruction AS id, f.target, f.name, f.mnemonic, f.variant, l.format, f.opcode, l.bytes AS size, f.mask, f.match,
       f.example, f.example_bytes AS bytes, f.note, f.position AS form, f.second AS second_id
FROM form f JOIN layout l ON l.id = f.layout
WHERE NOT f.alias;

CREATE VIEW instructions AS
SELECT i.id, p.target, iif(f.instruction = i.id, f.name, f.second_name) AS name, i.category, l.format,
       iif(f.instruction = i.id, f.opcode, f.second_opcode) AS opcode, i.summary, i.description, i.operation, f.example,
       f.example_bytes AS bytes
FROM presence p
JOIN instruction i ON i.id = p.instruction
JOIN form f ON f.target = p.target AND f.position = p.form
JOIN layout l ON l.id = f.layout;

CREATE VIEW traits AS
SELECT instruction AS id, trait FROM trait;

CREATE VIEW operands AS
SELECT f.instruction AS id, f.target, f.mnemonic, f.variant, f.position AS form, o.position, o.name AS operand, o.role, o.class,
       o.access, o.modifier, o.field, o.tied_to, o.accepts
FROM form f JOIN operand o ON o.layout = f.layout
WHERE NOT f.alias;

CREATE VIEW fields AS
SELECT f.instruction AS id, f.target, f.mnemonic, f.variant, f.position AS form, d.name AS field, d.bits, d.width, d.use
FROM form f JOIN field d ON d.layout = f.layout
WHERE NOT f.alias;

CREATE VIEW implicit_registers AS
SELECT f.instruction AS id, f.target, f.mnemonic, f.variant, f.position AS form, r.register, r.access
FROM form f JOIN implicit_register r ON r.layout = f.layout
WHERE NOT f.alias;

CREATE VIEW formats AS
SELECT l.format, l.target, max(l.bytes) AS size, d.name AS field, d.bits, d.width, max(d.doc) AS description
FROM layout l JOIN field d ON d.layout = l.id
WHERE d.name NOT IN ('RESERVED', 'opcode', 'should_be', 'ignored')
GROUP BY l.format, l.target, d.name, d.bits;

CREATE VIEW operand_classes AS
SELECT c.name AS class, c.target, c.kind, c.accepts, c.doc AS description FROM operand_class c;

CREATE VIEW renames AS
SELECT id, target, name FROM instructions WHERE id IN (SELECT instruction FROM trait WHERE trait = 'renamed');

CREATE VIEW commutes AS
SELECT a.id, a.target, a.name, b.id AS partner_id, b.name AS partner
FROM instructions a
JOIN instruction i ON i.id = a.id
JOIN instructions b ON b.id = i.commutes_to AND b.target = a.target;

CREATE VIEW tail_predication AS
SELECT s.id, s.target, s.name,
       EXISTS (SELECT 1 FROM trait WHERE instruction = s.id AND trait = 'tail_predicable') AS tail_predicable,
       i.not_tail_predicable AS why_not, s.example
FROM instructions s JOIN instruction i ON i.id = s.id
WHERE s.id IN (SELECT instruction FROM trait WHERE trait = 'vector');

CREATE VIEW counterparts AS
SELECT DISTINCT instruction AS id, other AS counterpart, difference FROM counterpart;
