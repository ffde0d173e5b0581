"""The pages that edit a rulebook, whether it is in a user's library or belongs to a campaign."""

from library.editor.contents_page import contents
from library.editor.delete_page import delete
from library.editor.form_page import form
from library.editor.house_rules_page import house_rules
from library.editor.order_page import order
from library.editor.personal_move_page import personal_move
from library.editor.target import EditTarget

__all__ = ["EditTarget", "contents", "delete", "form", "house_rules", "order", "personal_move"]
