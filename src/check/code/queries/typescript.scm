((predefined_type) @boolean (#eq? @boolean "boolean"))
(enum_declaration) @constant
(lexical_declaration "const" (variable_declarator value: (as_expression))) @constant.maybe
(abstract_class_declaration) @class
