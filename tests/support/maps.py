"""A running scene with a map: ditch, ford and booth in a row, and a hidden tower beside the ditch."""

from types import SimpleNamespace

from campaigns.actions import maps, scenes


def fight_at_the_bridge(party, secrets=True):
    gm = party.gm
    scene = gm.add("scene", "Переправа")
    ditch = gm.add("zone", "Арык", scene=scene, cover=2)
    tower = sniper = None
    if secrets:
        (tower,) = gm.do(maps.add_zones, scene, "Минарет, hidden").result
    ford = gm.add("zone", "Брод", scene=scene, **{"factors.concealed": True, f"paths.{ditch}": True})
    booth = gm.add("zone", "Будка", scene=scene, cover=1, **{f"paths.{ford}": True})
    gunner = gm.add("unit", "Душман", scene=scene, zone=booth)
    if secrets:
        sniper = gm.add("unit", "Кукушка", scene=scene, zone=booth, hidden=True)
        gm.set(booth, {f"hidden_paths.{ditch}": True})
    weapon = next(key for key, weapon in party.snapshot.book.weapons.items() if weapon.kind == "firearm")
    gm.set(party.anna.sheet, {"weapons.1": weapon})
    gm.do(scenes.start_prepared, scene)
    return SimpleNamespace(scene=scene, ditch=ditch, ford=ford, booth=booth, tower=tower, gunner=gunner, sniper=sniper)
