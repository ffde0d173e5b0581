// Draws the API reference from the OpenAPI schema.

const reference = document.getElementById("reference");
// No validator, which would send the schema to another site.
SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  validatorUrl: null,
  syntaxHighlight: false,
  // Each route shows its own schemas.
  defaultModelsExpandDepth: -1,
});
