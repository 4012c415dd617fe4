"""The floor: a bare PySide6 main window with a combo box, a spin box and a label."""

from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QMainWindow, QSpinBox, QVBoxLayout, QWidget


def bare_window():
    window, central, combo = QMainWindow(), QWidget(), QComboBox()
    combo.addItems(["Easy", "Medium", "Hard"])
    layout = QVBoxLayout(central)
    for widget in (combo, QSpinBox(), QLabel("Guess the number")):
        layout.addWidget(widget)
    window.setCentralWidget(central)
    return window


if __name__ == "__main__":
    application = QApplication([])
    shown = bare_window()
    shown.show()
    application.exec()
