(using_declaration) @preamble

(field_declaration (type_qualifier) @constant (#match? @constant "^const"))

(lambda_expression) @function
(init_declarator declarator: (_) @name value: (lambda_expression) @function)
(call_expression function: (qualified_identifier) @name) @call

(template_type name: (_) @array (#eq? @array "array"))
((type_identifier) @collection
  (#match? @collection "^(vector|deque|stack|(forward_)?list|(priority_)?queue|(unordered_)?(multi)?(map|set))$"))

(class_specifier body: (_)) @class
(struct_specifier body: (_ (function_definition))) @class
(struct_specifier body: (_)) @class.maybe
