import { type Declaration, ModifierFlags } from "typescript/ast";
import type { NodeHandle } from "typescript/sync";

export function isPublic(declaration: NodeHandle<Declaration> | undefined): boolean {
  const node = declaration?.resolve();
  return !(
    node &&
    "modifierFlags" in node &&
    Number(node.modifierFlags) & ModifierFlags.NonPublicAccessibilityModifier
  );
}
