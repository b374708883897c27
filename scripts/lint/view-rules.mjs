// Views reach the API through lib/client/resources, where the route's spec gives the types.

export const VIEWS = {
  files: ["{app,components}/**/*.{ts,tsx}"],
  // The widget is too small for lib/client. These two folders are its own data layer.
  ignores: ["app/api/**", "components/widget/{chat,loader}/**"],
};

const throughResources = "Call the API through lib/client/resources.";
const apiPath = String.raw`/\u002Fapi(\u002F|$)/`;
const assertion = ":matches(TSAsExpression, TSTypeAssertion)";
const assertedResponse = "A response's type comes from its route.";

export const viewSyntax = [
  { selector: `Literal[value=${apiPath}], TemplateElement[value.raw=${apiPath}]`, message: throughResources },
  {
    selector: "CallExpression[callee.name='fetch'], MemberExpression[property.name='fetch']",
    message: throughResources,
  },
  { selector: `${assertion} > AwaitExpression`, message: assertedResponse },
  { selector: `${assertion} > MemberExpression[property.name=/^(data|items)$/]`, message: assertedResponse },
  {
    selector: `${assertion} > ChainExpression > MemberExpression[property.name=/^(data|items)$/]`,
    message: assertedResponse,
  },
  { selector: `${assertion} > CallExpression[callee.name=/^use[A-Z]/]`, message: assertedResponse },
];

export const viewImports = {
  patterns: [
    { regex: "lib/client/(caller|fetch-json|read-hooks)$", allowTypeImports: true, message: throughResources },
    {
      regex: "^@tanstack/react-query$",
      importNamePattern: "^use",
      message: "Read with a hook of lib/client/resources, and write with useAction.",
    },
  ],
};
