"""The same server, written to the strict preset."""

from mcp.server.fastmcp import FastMCP

mcp = FastMCP("recipes")

RECIPES = {1: "Borscht: beets, cabbage, dill.", 2: "Curry: onions, cumin, lentils."}


@mcp.tool()
def search_recipes(query: str, limit: int = 5) -> str:
    """Finds recipes by a dish or an ingredient, and returns their ids.

    Use when: the user names a food, or asks what to cook with it.
    Do not use when: they name no food and want to browse; use list_recipes instead.
    Example: query="lentils", limit=5
    """
    return str([key for key, text in RECIPES.items() if query.lower() in text.lower()][:limit])


@mcp.tool()
def list_recipes(limit: int = 10) -> str:
    """Lists the newest recipes: id and title only.

    Use when: the user wants to browse, or asks what was saved lately.
    Do not use when: they name a food; use search_recipes instead.
    Example: limit=10
    """
    return str([(key, text.split(":")[0]) for key, text in reversed(RECIPES.items())][:limit])


@mcp.tool()
def get_recipe(recipe_id: int) -> str:
    """Opens one recipe by its number, with the full steps.

    Use when: you have an id from an earlier result, or the user gives a number.
    Do not use when: you have no id; use search_recipes instead.
    Example: recipe_id=2
    """
    return RECIPES[recipe_id]


if __name__ == "__main__":
    mcp.run()
