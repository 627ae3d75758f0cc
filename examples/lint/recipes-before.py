"""A server whose tools work, and which a model will still call wrongly."""

from mcp.server.fastmcp import FastMCP

mcp = FastMCP("recipes")

RECIPES = {1: "Borscht: beets, cabbage, dill.", 2: "Curry: onions, cumin, lentils."}


@mcp.tool()
def get_all_data() -> str:
    """Get data"""
    return str(RECIPES)


@mcp.tool()
def export_recipes() -> str:
    """Exports every recipe as text."""
    return "\n".join(RECIPES.values())


@mcp.tool()
def search_recipes(query: str) -> str:
    """Matches a string against the table. To open a row, use read_recipe.

    Example: q="lentils"
    """
    return str([key for key, text in RECIPES.items() if query.lower() in text.lower()])


@mcp.tool()
def get_recipe(recipe_id: int) -> str:
    """Get a recipe."""
    return RECIPES[recipe_id]


if __name__ == "__main__":
    mcp.run()
