"""A small prepared operation: a bridge with a map, and a mill."""

from types import SimpleNamespace


def prepare_operation(gm):
    bridge = gm.add(
        "scene",
        "Переправа",
        mission="Взять мост до рассвета",
        text="Туман лежит на реке.",
        gm_notes="Снайпер ждёт на минарете",
        complications="Ракета над бродом\nЧасовой бежит к мельнице",
    )
    booth = gm.add("zone", "Будка", scene=bridge, cover=1)
    ditch = gm.add("zone", "Арык", scene=bridge, cover=2, **{f"paths.{booth}": True})
    tower = gm.add("zone", "Минарет", scene=bridge, cover=2, hidden=True)
    mill = gm.add("scene", "Мельница", text="Жернова стоят.")
    return SimpleNamespace(
        bridge=bridge,
        booth=booth,
        ditch=ditch,
        tower=tower,
        gunner=gm.add("unit", "Душман", scene=bridge, zone=booth, **{"weapons.+": {"name": "ДШК", "damage": 3}}),
        sniper=gm.add("unit", "Кукушка", scene=bridge, zone=tower, hidden=True),
        dawn=gm.add("clock", "Первый свет", scene=bridge, segments=4),
        captain=gm.add("note", "Капитан Рогов", scene=bridge, text="Знает брод."),
        mill=mill,
        miller=gm.add("unit", "Мельник", scene=mill),
    )
