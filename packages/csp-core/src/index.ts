export { Budget, type BudgetOptions, type Progress } from "./budget.js";
export { Random } from "./random.js";
