-- Forms with a tied old operand
SELECT target, mnemonic, class, tied_to
FROM operands
WHERE role = 'OldRC';
